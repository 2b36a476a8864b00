//go:build linux && cgo && !ci && !wayland

// This file stands between GLFW and Xlib's input methods. GLFW keeps its XIM and XIC
// for good, but Xlib frees both when the input method quits. So GLFW is given
// handles of ours, and the real ones are made again as needed.

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include "_cgo_export.h"

XIM __real_XOpenIM(Display *, struct _XrmHashBucketRec *, char *, char *);
Status __real_XCloseIM(XIM);
XIC __real_XCreateIC(XIM, ...);
void __real_XDestroyIC(XIC);
char *__real_XGetICValues(XIC, ...);
void __real_XSetICFocus(XIC);
void __real_XUnsetICFocus(XIC);
Bool __real_XFilterEvent(XEvent *, Window);
int __real_Xutf8LookupString(XIC, XKeyEvent *, char *, int, KeySym *, Status *);

// A context is one window's connection to the input method. Its address is the XIC that GLFW has.
struct context {
	Window window;
	XIC ic; // NULL while there is no input method
	int focused;
	XPoint caret;
	int caretIsUnsent;
	XKeyEvent lastPress; // the last press that went to the input method
	Time lastSent;       // the time of the last press or release that did
	int tookLastKey;
	struct context *next;
};

static struct context *contexts;
static Display *display;
static XIM method;
// The method is Xlib's own, which knows only dead keys, while the user's is not running.
static int usingFallback;
static int mustReopen;
// Xlib is calling us back, perhaps while it waits for an answer, and so can be asked nothing.
static int inCallback;

static struct context *findContext(Window window) {
	for (struct context *c = contexts; c; c = c->next) {
		if (c->window == window) {
			return c;
		}
	}
	return NULL;
}

// Composing.

static void compose(XPointer context, int first, int count, char *text, XIMFeedback *feedback) {
	inCallback = 1;
	imeCompose(((struct context *)context)->window, first, count, text, feedback);
	inCallback = 0;
}

static int preeditStart(XIC ic, XPointer context, XPointer unused) {
	return -1; // no limit on its length
}

static void preeditDone(XIC ic, XPointer context, XPointer unused) {
	compose(context, 0, INT_MAX / 2, "", NULL);
}

static void preeditCaret(XIC ic, XPointer context, XPointer unused) {}

static void preeditDraw(XIC ic, XPointer context, XIMPreeditDrawCallbackStruct *change) {
	XIMText *text = change->text;
	if (!text) {
		compose(context, change->chg_first, change->chg_length, "", NULL);
	} else if (!text->encoding_is_wchar && text->string.multi_byte) {
		// The text is in the locale's encoding. Its feedback fits only if that is UTF-8.
		int characters = 0;
		for (const char *byte = text->string.multi_byte; *byte; byte++) {
			characters += (*byte & 0xC0) != 0x80;
		}
		if (characters == text->length) {
			compose(context, change->chg_first, change->chg_length, text->string.multi_byte, text->feedback);
		}
	}
}

// Connecting.

static int offersStyle(XIMStyle style) {
	XIMStyles *styles = NULL;
	if (XGetIMValues(method, XNQueryInputStyle, &styles, NULL) || !styles) {
		return 0;
	}
	int found = 0;
	for (int i = 0; i < styles->count_styles; i++) {
		found |= styles->supported_styles[i] == style;
	}
	XFree(styles);
	return found;
}

// createDrawingIC returns an XIC whose composition we draw, or NULL if the method draws its own.
static XIC createDrawingIC(struct context *c) {
	XIMStyle style = XIMPreeditCallbacks | XIMStatusNothing;
	if (!offersStyle(style)) {
		return NULL;
	}
	XIMCallback start = {(XPointer)c, (XIMProc)(void (*)(void))preeditStart};
	XIMCallback done = {(XPointer)c, (XIMProc)preeditDone};
	XIMCallback draw = {(XPointer)c, (XIMProc)preeditDraw};
	XIMCallback caret = {(XPointer)c, (XIMProc)preeditCaret};
	XVaNestedList callbacks = XVaCreateNestedList(0,
		XNPreeditStartCallback, &start,
		XNPreeditDoneCallback, &done,
		XNPreeditDrawCallback, &draw,
		XNPreeditCaretCallback, &caret,
		NULL);
	XIC ic = __real_XCreateIC(method,
		XNInputStyle, style,
		XNClientWindow, c->window,
		XNFocusWindow, c->window,
		XNPreeditAttributes, callbacks,
		NULL);
	XFree(callbacks);
	return ic;
}

// waitForMethod returns when the input method has dealt with every key. Xlib puts what
// it sent ahead of any keys that were typed meanwhile. Any question serves for this,
// but while Xlib sets a value it holds back the composition's callbacks.
static void waitForMethod(struct context *c) {
	unsigned long events;
	if (c->ic && !usingFallback) {
		__real_XGetICValues(c->ic, XNFilterEvents, &events, NULL);
	}
}

static void sendCaret(struct context *c) {
	c->caretIsUnsent = inCallback;
	if (!c->ic || usingFallback || inCallback) {
		return;
	}
	XVaNestedList spot = XVaCreateNestedList(0, XNSpotLocation, &c->caret, NULL);
	XSetICValues(c->ic, XNPreeditAttributes, spot, NULL);
	XFree(spot);
}

static void createIC(struct context *c) {
	c->ic = NULL;
	if (!method) {
		return;
	}
	c->ic = createDrawingIC(c);
	if (!c->ic) {
		c->ic = __real_XCreateIC(method,
			XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
			XNClientWindow, c->window,
			XNFocusWindow, c->window,
			NULL);
	}
	sendCaret(c);
	if (c->ic && c->focused) {
		__real_XSetICFocus(c->ic);
	}
}

// methodQuit is called when Xlib is about to free the method and its XICs.
static void methodQuit(XIM im, XPointer unused, XPointer alsoUnused) {
	method = NULL;
	mustReopen = 1;
	for (struct context *c = contexts; c; c = c->next) {
		c->ic = NULL;
	}
}

static void methodStarted(Display *d, XPointer unused, XPointer alsoUnused) {
	if (usingFallback) {
		mustReopen = 1;
	}
}

static void openMethod(void) {
	XSetLocaleModifiers("");
	method = __real_XOpenIM(display, NULL, NULL, NULL);
	usingFallback = !method;
	if (method) {
		XIMCallback quit = {NULL, methodQuit};
		XSetIMValues(method, XNDestroyCallback, &quit, NULL);
		return;
	}
	XSetLocaleModifiers("@im=none");
	method = __real_XOpenIM(display, NULL, NULL, NULL);
	XSetLocaleModifiers("");
	static int watching;
	if (!watching) {
		watching = XRegisterIMInstantiateCallback(display, NULL, NULL, NULL, methodStarted, NULL);
	}
}

static void reopenIfNeeded(void) {
	if (!mustReopen) {
		return;
	}
	mustReopen = 0;
	for (struct context *c = contexts; c; c = c->next) {
		if (c->ic) {
			__real_XDestroyIC(c->ic);
			c->ic = NULL;
		}
	}
	if (method) {
		__real_XCloseIM(method);
	}
	openMethod();
	for (struct context *c = contexts; c; c = c->next) {
		createIC(c);
		imeLost(c->window);
	}
}

// What GLFW calls. It uses the XIM itself only at once, to ask for its styles.

XIM __wrap_XOpenIM(Display *d, struct _XrmHashBucketRec *database, char *name, char *class) {
	display = d;
	openMethod();
	return method;
}

Status __wrap_XCloseIM(XIM stale) {
	XIM closing = method;
	method = NULL;
	return closing ? __real_XCloseIM(closing) : 0;
}

XIC __wrap_XCreateIC(XIM stale, ...) {
	struct context *c = calloc(1, sizeof *c);
	if (!c) {
		return NULL;
	}
	va_list arguments;
	va_start(arguments, stale);
	for (const char *name = va_arg(arguments, char *); name; name = va_arg(arguments, char *)) {
		unsigned long value = va_arg(arguments, unsigned long);
		if (strcmp(name, XNClientWindow) == 0) {
			c->window = value;
		}
	}
	va_end(arguments);

	createIC(c);
	c->next = contexts;
	contexts = c;
	return (XIC)c;
}

void __wrap_XDestroyIC(XIC handle) {
	struct context *c = (struct context *)handle;
	struct context **link = &contexts;
	while (*link != c) {
		link = &(*link)->next;
	}
	*link = c->next;
	if (c->ic) {
		__real_XDestroyIC(c->ic);
	}
	free(c);
}

// GLFW asks only for the events that the method needs. Those are keys, which it selects anyway.
char *__wrap_XGetICValues(XIC handle, ...) { return XNFilterEvents; }

void __wrap_XSetICFocus(XIC handle) {
	struct context *c = (struct context *)handle;
	c->focused = 1;
	if (c->ic) {
		__real_XSetICFocus(c->ic);
	}
}

void __wrap_XUnsetICFocus(XIC handle) {
	struct context *c = (struct context *)handle;
	imeLeaving(c->window);
	c->focused = 0;
	if (c->ic) {
		__real_XUnsetICFocus(c->ic);
	}
}

int __wrap_Xutf8LookupString(XIC handle, XKeyEvent *key, char *text, int size, KeySym *symbol, Status *status) {
	struct context *c = (struct context *)handle;
	if (c->ic) {
		return __real_Xutf8LookupString(c->ic, key, text, size, symbol, status);
	}
	// With no method at all, there is still ASCII.
	int length = XLookupString(key, text, size, symbol, NULL);
	int isASCII = length == 1 && (text[0] & 0x80) == 0;
	*status = isASCII ? XLookupChars : XLookupNone;
	return isASCII;
}

// Keys.

// isFromMethod reports whether the input method sent an event: its text, which has
// no key code, or a key that it had no use for.
static int isFromMethod(struct context *c, XKeyEvent *key) {
	return key->keycode == 0 || (c->lastSent && (int)(key->time - c->lastSent) <= 0);
}

static int switchesMethod(KeySym symbol, unsigned int modifiers) {
	int isJapaneseKey = symbol >= XK_Kanji && symbol <= XK_Eisu_toggle;
	return isJapaneseKey || (symbol == XK_space && (modifiers & ControlMask));
}

static int goesToMethod(struct context *c, XKeyEvent *key) {
	KeySym symbol = NoSymbol;
	XLookupString(key, NULL, 0, &symbol, NULL);
	if (IsModifierKey(symbol)) {
		// It types nothing, and shortcuts need it in step with the next key.
		return c->tookLastKey && !usingFallback;
	}
	if (key->type == KeyRelease) {
		// The method would hand it back, and hold up the next key until we had answered.
		return 0;
	}
	int character = symbol >= XK_space && symbol <= XK_asciitilde ? (int)symbol : 0;
	int isShortcut = (key->state & (ControlMask | Mod1Mask)) != 0;
	int wanted = imeWantsKey(c->window, character, switchesMethod(symbol, key->state), isShortcut);
	c->tookLastKey = wanted;
	if (wanted) {
		c->lastPress = *key;
	}
	return wanted;
}

Bool __wrap_XFilterEvent(XEvent *event, Window window) {
	reopenIfNeeded();
	int isPress = event->type == KeyPress;
	struct context *c = isPress || event->type == KeyRelease ? findContext(event->xkey.window) : NULL;
	if (!c) {
		return __real_XFilterEvent(event, window);
	}

	// An event from the method must be filtered too, or Xlib lets the next key skip it.
	XKeyEvent key = event->xkey;
	if (!isFromMethod(c, &key)) {
		if (!goesToMethod(c, &key)) {
			return False;
		}
		c->lastSent = key.time;
	}

	Bool taken = __real_XFilterEvent(event, window);
	if (isPress && taken) {
		event->type = 0; // or GLFW would report the key all the same
		// Where the next key goes may depend on this one.
		waitForMethod(c);
	} else if (isPress && key.keycode == 0) {
		imeCommitted(c->window);
	} else if (isPress && key.keycode == c->lastPress.keycode && key.time == c->lastPress.time) {
		imeKeyReturned(c->window);
	}
	if (c->caretIsUnsent) {
		sendCaret(c);
	}
	return taken;
}

// What Go calls.

void imeMoveCaret(Window window, int x, int y) {
	struct context *c = findContext(window);
	if (c) {
		c->caret = (XPoint){x, y};
		sendCaret(c);
	}
}

static Bool isKeyFromMethod(Display *d, XEvent *event, XPointer context) {
	struct context *c = (struct context *)context;
	int isKey = event->type == KeyPress || event->type == KeyRelease;
	return isKey && event->xkey.window == c->window && isFromMethod(c, &event->xkey);
}

// takeDelivered waits for the input method, and takes from the queue what it has sent.
// It returns the length of the text in that.
static int takeDelivered(struct context *c, char *text, int size) {
	waitForMethod(c);
	int length = 0;
	XEvent event;
	while (c->ic && XCheckIfEvent(display, &event, isKeyFromMethod, (XPointer)c)) {
		if (__real_XFilterEvent(&event, None) || event.type != KeyPress) {
			continue;
		}
		Status status;
		int added = __real_Xutf8LookupString(c->ic, &event.xkey, text + length, size - length, NULL, &status);
		int hasText = (status == XLookupChars || status == XLookupBoth) && added > 0;
		if (hasText && (unsigned char)text[length] >= ' ') {
			length += added;
		}
	}
	return length;
}

// imeTakeComposition presses Enter for the input method, since a reset alone makes
// some drop their text. It returns the length of the text that the method delivers.
int imeTakeComposition(Window window, char *text, int size) {
	struct context *c = findContext(window);
	if (!c || !c->ic || usingFallback) {
		return 0;
	}
	// The method takes no key while one that it has handed back is unanswered.
	int length = takeDelivered(c, text, size);

	XEvent event = {.xkey = c->lastPress};
	event.xkey.keycode = XKeysymToKeycode(display, XK_Return);
	event.xkey.state = 0;
	__real_XFilterEvent(&event, None);
	length += takeDelivered(c, text + length, size - length);

	char *unconfirmed = c->ic ? Xutf8ResetIC(c->ic) : NULL;
	length += takeDelivered(c, text + length, size - length);
	if (unconfirmed && length == 0 && strlen(unconfirmed) <= (size_t)size) {
		length = strlen(unconfirmed);
		memcpy(text, unconfirmed, length);
	}
	if (unconfirmed) {
		XFree(unconfirmed);
	}
	return length;
}
