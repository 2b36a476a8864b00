// Package rulestest plays a system's scenarios on the real desk, and holds the
// contract that every system passes. A system's test calls [Run].
//
// # Scenarios
//
// Each testdata/*.txt holds scenarios that a GM could follow in the English
// window. Lines before the first title are played at the start of each.
//
//	usual: STR 10, CON 10, POW 10, DEX 10, APP 10, SIZ 10, INT 10, EDU 10
//	player Mio: DEX 14, SAN 62/99, Listen 60%
//
//	== A failed check costs the second amount
//	covers cthulhu.sanity-check
//	> Mio SAN 1/1D6
//	  D100<=62 80; 1D6 3
//	expect Mio: SAN 59, no Temporary insanity
//
// A line starting with # is a comment. Lists are separated by a comma and a space.
//
// # Who is there
//
//	usual: LIST          numbers for every later character that does not give them
//	player NAME: LIST    imports a character: STR 10, SAN 62/99, Listen 60%, has Rapier
//	npc NAME: LIST       the same for an NPC, whose dice are asked for too
//	typed NAME           has the dice asked for of an NPC that was made from a template
//	option ID VALUE      sets a house rule
//
// # Commands
//
//	> LINE               a line of the dice bar
//	do WHO: LABEL [at TARGET] [with INPUT = VALUE, ...]
//	set WHO: LABEL VALUE, LABEL = TEXT, ...
//	fight: Mio 0 0, Thug 1 0     starts a fight; with no cells it has no map
//	explore NAME         has the party explore a new map
//	join: Thug 4 4       leave: Thug       block: 1 0, 1 1       move Mio: 2 3
//	face Mio: 2 3        turns towards a cell
//	size Ogre: 2         makes a token two cells across
//	tactic               does what the system's tactics would do next
//	odds Mio: Knife at Thug = lands 0.4, damage 1.25, drops 0.05
//	end fight            start session     end session           finish scenario
//	pass 30 minutes      (or hours, days)  date 2026-04-01       undo     redo
//	today 1925-08-15 21:40 sets the story's date, which lets pass take a time: pass 24:00
//	appoint 24:00 = TITLE  agenda Sun 16 Aug 00:00 TITLE | …   all that is to come
//	void TEXT            reveal TEXT
//	correct TEXT [/ DIE] types the line's own die again, or the one with that label
//	table NAME (DICE) = 1-3 WORDS => damage=2, condition=prone | 4 WORDS
//	                     stores a random table, in place of any that has that name
//	drop NAME            deletes it, or brings the built-in one back
//	scenes TITLE = TEXT // TEXT | TITLE = TEXT    adds a written scenario; "//" parts paragraphs
//	go TITLE             takes the party to a scene. What is in a room is under its title
//	reroll               has the program roll afresh after an undo
//	force COMMAND        goes ahead despite a refusal
//
// A LABEL is the wording of something that the system describes for WHO. If
// several have it, the first is meant, in the order turn, creation, card, sheet,
// growth; to mean another, put any of those words, or the titles of its page,
// block or row, before it: "growth / Listen", "Small Knife / Remove". With no WHO
// the label is one of the system's offers, tables or possessions, or "next" for what moves
// the fight on; with several, it is a party action or a reward. TEXT picks the
// latest line of the journal that contains it. A TARGET is a name, a list of
// those whom the action is among, or the cell of an area. The VALUE "new NAME", or
// "new CATALOGUE / NAME", picks or adds to a list something that the catalogues lack.
//
// # Answers
//
// Indented lines answer the command above them, several to a line if they are
// separated by semicolons. A die of the wrong size, a question with no answer and
// an answer left over all fail the scenario.
//
//	D100 43              a check: the die, a called outcome, or a modifier (+20)
//	D100<=60 43          the same, and the chance must be 60
//	2D20>=14 7 15        the same, for a check of two dice that must reach 14
//	1D6+1D4 3 2          a roll, typed in any way that the window takes
//	pick Dodge           an option by label or id, a number or text; "pick" alone is the default
//	pick Dodge from Dodge, No defence       the same, and these must be all the options
//	book WORDS => EFFECTS                   the book's result, for a roll on a table
//	Ken: D100 43         an answer in Ken's row, where several are asked at once
//	auto D100 43         one die that the program rolls; "auto all 3" is every other
//	refused RULE         the command must be refused by that rule
//	fails TEXT           the command must fail with an error containing the text
//
// # Results
//
//	expect WHO: HP 9, HP 9/12, LABEL = TEXT, LABEL ~ PART, LABEL, no LABEL
//	expect: turn = Mio, order = Mio > Thug, round 2, session 1
//	expect: arrows = Mio strikes Thug + Thug will shoot Mio at 3, track = Mio at Thug, Mio / doing = Casting
//	expect WHO: out = Asleep, conditions = Bleeding + Prone
//	asked TEXT           the last defence question had the text among what is to come, or in
//	                     "OPTION: WHAT IT LEAVES"
//	says TEXT            a line that the last command wrote contains the text
//	omits TEXT           none does
//	preview TABLE ~ TEXT a random table reads so: "ROLLS / WORDS / WHAT IT DOES | "
//
// "-" is the text of something empty. Beneath a value are "terms", "mark" and
// "flag" ("Listen / mark ~ success"); beneath a condition "detail" and "remove";
// beneath an action "detail", "cost", its targets and "barred / TARGET";
// beneath a growth row "why",
// "formula" and "gain". A turn has "status", "target" and "default", and creation
// has "finish" and, by rule, its warnings ("warning / skill-cap"). A secret line
// begins with "[secret]". A turn's cells are "reach / 2 3 = 1", "threat / 2 3" and
// "danger / 2 3".
//
// "covers" names the rules that a scenario is about. Each must be emitted, in an
// event, a term or a refusal, and a result must be asserted then or afterwards.
// There, and after "refused", the system's prefix may be left out.
//
// # The contract
//
//   - Every rule of the index is covered, and every option is played both ways.
//   - Every message that is emitted or described is worded in both languages,
//     and every rule id is in the index.
//   - Sheets and fights survive being stored, and their clones share nothing.
//   - There are twelve templates or more, and each makes a finished, unhurt NPC at
//     once, who is hardier at each strength.
//   - Voiding damage and healing in any order leaves what the rest of them give.
//   - Giving, splitting and dropping items, and voiding or undoing that, never makes
//     or destroys one.
//   - Sharing loot, voiding that and clearing the encounter away lose nothing.
//   - In random play, every die can be corrected alone, a chance that is shown is
//     the one that is rolled, and the order of voiding makes no difference.
//   - Random play, drawing only on what the screens are offered, reaches every
//     kind of action, never panics or stalls, and undoes to where it began. It is
//     seeded; -rapid.seed and -rapid.checks explore further.
package rulestest
