"use strict";

// The script keeps the page's sections up to date, and sends what the player taps. It knows no rules.

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// A browser may refuse to store anything. The page then only forgets more.
function recall(key) {
  try {
    return localStorage.getItem(key) || "";
  } catch {
    return "";
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {}
}

// The theme.

const prefersLight = matchMedia("(prefers-color-scheme: light)");

function applyTheme() {
  const theme = recall("theme");
  document.documentElement.classList.toggle("light", theme ? theme === "light" : prefersLight.matches);
}

function switchTheme() {
  const isLight = document.documentElement.classList.toggle("light");
  remember("theme", isLight ? "light" : "dark");
}

// The tabs, and the search of the sheet.

function showTab(name) {
  for (const panel of all("[data-panel]")) {
    panel.hidden = panel.dataset.panel !== name;
  }
  for (const tab of all("[data-tab]")) {
    if (tab.dataset.tab === name) {
      tab.setAttribute("aria-current", "page");
      tab.classList.remove("news");
    } else {
      tab.removeAttribute("aria-current");
    }
  }
  remember("tab", name);
  if (one("[data-question]")) {
    markNews("table");
  }
}

function markNews(name) {
  const tab = one(`[data-tab=${name}]`);
  tab.classList.toggle("news", !tab.hasAttribute("aria-current"));
}

// fold makes case, width and the two kana alike.
function fold(words) {
  const toHiragana = (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60);
  return words.normalize("NFKC").toLowerCase().replace(/[ァ-ヶ]/g, toHiragana).trim();
}

function applySearch() {
  const sought = fold(one("#find").value);
  one("#sheet").classList.toggle("seeking", sought !== "");
  for (const stat of all("#sheet .stat")) {
    stat.hidden = !fold(one("span", stat).textContent).includes(sought);
  }
}

// Sending.

let toastTimer;

function toast(message) {
  const box = one("#toast");
  box.textContent = message;
  box.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.hidden = true), 4000);
}

// post returns "" if a tap was taken, and otherwise why not. Its id keeps a repeat from counting.
async function post(fields) {
  const body = new URLSearchParams(fields);
  body.set("id", crypto.getRandomValues(new Uint32Array(3)).join("-"));
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), 12000);
  try {
    const reply = await fetch("/tap", { method: "POST", body, signal: abort.signal });
    if (reply.status === 202) {
      toast(await reply.text());
    }
    if (reply.ok) {
      return "";
    }
    return reply.status === 409 ? await reply.text() : one("#toast").dataset.failed;
  } catch {
    return one("#toast").dataset.failed;
  } finally {
    clearTimeout(timer);
  }
}

// send is post for a button, of which only one may be under way. It reports whether the tap was taken.
async function send(fields) {
  if (document.body.classList.contains("sending")) {
    return false;
  }
  document.body.classList.add("sending");
  const problem = await post(fields);
  document.body.classList.remove("sending");
  if (problem) {
    toast(problem);
  }
  return !problem;
}

// A tap that was meant for one question must not answer the next, which may look the same.
let settleTimer;

function settle() {
  one("#ask").classList.add("settling");
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => one("#ask").classList.remove("settling"), 500);
}

async function takeOffer(button) {
  if (button.closest(".settling")) {
    return;
  }
  const fields = [["offer", button.dataset.offer], ["option", button.dataset.option || ""]];
  const action = button.closest(".action");
  for (const input of action ? all("select, input", action) : []) {
    fields.push(["input", input.value]);
  }
  if (await send(fields)) {
    showTab("table");
  }
}

// The keypad. What has been typed outlasts a reload, for as long as the question is the same.

let question = "";
let typed = "";

function answer() {
  return typed === "00" ? typed : typed.replace(/^0+(?=\d)/, "");
}

function setTyped(digits) {
  typed = digits;
  remember("typed", question + " " + typed);
  const button = one("[data-send]");
  if (!button) {
    return;
  }
  const meaning = JSON.parse(one(".question").dataset.meanings)[answer()];
  one(".readout output").textContent = typed;
  button.disabled = !meaning;
  if (meaning) {
    button.textContent = button.dataset.send.replace("{}", () => meaning);
  } else {
    button.textContent = typed === "" || typed === "0" ? button.dataset.empty : button.dataset.impossible;
  }
}

function pressKey(key) {
  if (key.hasAttribute("data-erase")) {
    setTyped(typed.slice(0, -1));
  } else {
    setTyped((typed + key.textContent).slice(0, 3));
  }
}

async function sendTyped() {
  const answered = question;
  const isTaken = await send({ offer: question, typed: answer() });
  if (isTaken && question === answered) {
    setTyped("");
  }
}

// showQuestion brings a new question into view, unless the player is writing.
function showQuestion() {
  const box = one("[data-question]");
  const earlier = question;
  question = box ? box.dataset.question : "";
  const [typedFor, digits] = recall("typed").split(" ");
  if (question !== earlier) {
    typed = typedFor === question && digits ? digits : "";
  }
  setTyped(typed);
  if (question === "" || question === earlier) {
    return;
  }
  if (document.activeElement.matches("textarea")) {
    markNews("table");
  } else {
    showTab("table");
    one("[data-panel=table]").scrollTop = 0;
  }
}

// Notes, and "Last time".

async function fetchText(name) {
  const reply = await fetch("/file/" + name);
  if (!reply.ok) {
    throw new Error(await reply.text());
  }
  return reply.text();
}

async function loadRecap() {
  const failed = () => one("#toast").dataset.failed;
  one("#recap p").textContent = await fetchText("recap.txt").catch(failed);
}

async function passNote() {
  const field = one("#note textarea");
  if (field.value.trim() !== "" && (await send({ offer: "note", typed: field.value }))) {
    field.value = "";
    remember("note", "");
    one("#note").open = false;
    toast(one("#note").dataset.sent);
  }
}

let saveTimer;

// Notes that could not be saved stay on the phone, and are sent when they can be.
const unsavedNotes = "unsaved-notes-" + document.body.dataset.code;

async function loadOwnNotes() {
  const field = one("#own-notes textarea");
  if (!field.disabled) {
    return;
  }
  const unsaved = recall(unsavedNotes);
  try {
    field.value = unsaved || (await fetchText("notes.txt"));
    field.disabled = false;
  } catch {
    toast(one("#toast").dataset.failed);
  }
  if (unsaved) {
    saveOwnNotesSoon();
  }
}

function saveOwnNotesSoon() {
  remember(unsavedNotes, one("#own-notes textarea").value);
  one("#own-notes small").textContent = one("#own-notes").dataset.unsaved;
  clearTimeout(saveTimer);
  saveTimer = setTimeout(saveOwnNotes, 1000);
}

async function saveOwnNotes() {
  const field = one("#own-notes textarea");
  const notes = field.value;
  const problem = await post({ offer: "own-notes", typed: notes });
  if (problem) {
    saveOwnNotesSoon();
  } else if (notes === field.value) {
    remember(unsavedNotes, "");
    one("#own-notes small").textContent = one("#own-notes").dataset.saved;
  }
}

// Keeping up with the table.

// replaceSection keeps what the player has opened or picked in it.
function replaceSection(section, html) {
  const keyOf = (element) => element.dataset.key ?? element.previousElementSibling?.firstChild?.textContent;
  const parts = () => all("details, select, input", section);
  const stateOf = (element) => (element.matches("details") ? "open" : "value");
  const before = new Map(parts().map((element) => [keyOf(element), element[stateOf(element)]]));
  const optionsBefore = new Map(all("select", section).map((list) => [keyOf(list), list.textContent]));
  section.innerHTML = html;
  for (const element of parts()) {
    const key = keyOf(element);
    const hasOtherOptions = element.matches("select") && optionsBefore.get(key) !== element.textContent;
    if (before.has(key) && !hasOtherOptions) {
      element[stateOf(element)] = before.get(key);
    }
  }
}

function showSections(sections) {
  const cluesBefore = one("#clues")?.textContent;
  for (const [id, html] of Object.entries(sections)) {
    replaceSection(document.getElementById(id), html);
  }
  if ("sheet" in sections) {
    applySearch();
  }
  if ("ask" in sections) {
    settle();
    showQuestion();
  }
  if (cluesBefore && one("#clues").textContent !== cluesBefore) {
    markNews("clues");
  }
}

let events;
let watchdog;

// The server sends something every ten seconds, so a longer silence is a lost connection.
function expectEvent(milliseconds) {
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, milliseconds);
}

function heard() {
  one("#offline").hidden = true;
  expectEvent(30000);
}

// A stream that is refused does not say why. If the phone was removed, its page does.
async function reloadIfRemoved() {
  const reply = await fetch("/").catch(() => null);
  if (reply?.status === 403) {
    location.reload();
  }
}

function connect() {
  events?.close();
  if (document.hidden) {
    return;
  }
  events = new EventSource("/events?state=" + encodeURIComponent(document.body.dataset.state));
  expectEvent(10000);
  events.addEventListener("alive", heard);
  events.addEventListener("reload", () => {
    events.close();
    location.reload();
  });
  events.addEventListener("sections", (event) => {
    heard();
    showSections(JSON.parse(event.data));
  });
  events.onerror = () => {
    one("#offline").hidden = false;
    expectEvent(5000);
    if (events.readyState === EventSource.CLOSED) {
      reloadIfRemoved();
    }
  };
}

function handleClick(event) {
  const button = event.target.closest("button");
  if (!button) {
    return;
  }
  if (button.matches("[data-tab]")) {
    showTab(button.dataset.tab);
  } else if (button.matches("[data-offer]")) {
    takeOffer(button);
  } else if (button.matches(".keypad *")) {
    pressKey(button);
  } else if (button.matches("[data-send]")) {
    sendTyped();
  } else if (button.matches("[data-theme]")) {
    switchTheme();
  } else if (button.matches("#note *")) {
    passNote();
  }
}

function startPlayersPage() {
  showTab(recall("tab") || "sheet");
  showQuestion();
  one("#find").addEventListener("input", applySearch);
  one("#recap").addEventListener("toggle", loadRecap);
  one("#own-notes").addEventListener("toggle", loadOwnNotes);
  one("#own-notes textarea").addEventListener("input", saveOwnNotesSoon);
  const note = one("#note textarea");
  note.value = recall("note");
  note.addEventListener("input", () => remember("note", note.value));
  if (recall(unsavedNotes)) {
    loadOwnNotes();
  }
}

applyTheme();
prefersLight.addEventListener("change", applyTheme);
document.addEventListener("click", handleClick);
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
if (one("nav")) {
  startPlayersPage();
}
connect();
