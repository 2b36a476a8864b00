package kit

import "fyne.io/fyne/v2"

// Focus gives the keyboard to the field with that key, or to the first field in
// the Scroll with that key, once it is drawn.
func (root *Root) Focus(key string) {
	if !root.keepsFocus {
		root.pendingFocus = key
	}
	root.Redraw()
}

// FocusAndSelect is Focus for an Entry whose text the first key is to replace.
func (root *Root) FocusAndSelect(key string) {
	root.pendingSelection = key
	root.Focus(key)
}

// PasteInField offers a text to the box that has the keyboard, and reports whether it took it.
func (root *Root) PasteInField(pasted string) bool {
	field, ok := root.window.Canvas().Focused().(*focusTarget)
	return ok && field.keys.OnPaste != nil && field.keys.OnPaste(pasted)
}

// Focused returns the key of the field that has the keyboard, or "" if none has.
func (root *Root) Focused() string {
	if field, ok := root.window.Canvas().Focused().(interface{ Key() string }); ok {
		return field.Key()
	}
	return ""
}

// applyFocus carries out a call of Focus. Without one, it takes the keyboard
// from a field that is no longer drawn.
func (root *Root) applyFocus() {
	top := root.topLayer()
	wanted := root.pendingFocus
	selects := wanted == root.pendingSelection
	root.pendingFocus = ""
	root.pendingSelection = ""
	if field, ok := firstField(top.widgets[wanted]); ok && top.placed[wanted] != nil {
		root.window.Canvas().Focus(field)
		if in, isEntry := field.(*Input); isEntry && selects {
			in.TypedShortcut(&fyne.ShortcutSelectAll{})
		}
		return
	}
	if key := root.Focused(); key != "" && top.placed[key] == nil {
		root.window.Canvas().Unfocus()
	}
}

func firstField(object fyne.CanvasObject) (fyne.Focusable, bool) {
	if v, scrolls := object.(*viewport); scrolls {
		for _, inside := range v.objects {
			if field, ok := firstField(inside); ok {
				return field, true
			}
		}
	}
	field, ok := object.(fyne.Focusable)
	return field, ok
}

// Flush stores what is being typed.
func (root *Root) Flush() {
	if root.editing != nil {
		root.editing.commit()
	}
}

// Editing returns the field with typing that is not yet stored, or nil.
func (root *Root) Editing() *Input { return root.editing }

// handleGlobalKey handles the keys that mean the same whatever has the focus,
// and reports whether name was one.
func (root *Root) handleGlobalKey(name fyne.KeyName) bool {
	if root.OnKey(name) {
		return true
	}
	if name == fyne.KeyEscape && root.HasPopup() {
		root.Handle(root.ClosePopup)
		return true
	}
	return false
}

// TypedKey handles a key that no field took. It reports whether the key is used
// up, which every key is while a pop-up is open.
func (root *Root) TypedKey(name fyne.KeyName) bool {
	handled := root.handleGlobalKey(name)
	return handled || root.HasPopup()
}
