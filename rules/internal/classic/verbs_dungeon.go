package classic

import "takuban/rules/internal/rulekit"

// explorationProcedures are those of rooms, wandering monsters, retainers and journeys.
func explorationProcedures() []rulekit.Procedure[*game] {
	return []rulekit.Procedure[*game]{
		rulekit.ForNobody(verbForceDoor, (*game).forceDoor),
		rulekit.ForNobody(verbPickLock, (*game).pickLock),
		rulekit.ForOne(verbBreakDoor, (*game).ramDoor),
		rulekit.ForNobody(verbOpenDoor, (*game).openDoor),
		rulekit.ForNobody(verbListen, (*game).listen),
		rulekit.ForNobody(verbSearch, (*game).search),
		rulekit.ForNobody(verbRemoveTrap, (*game).removeTrap),
		rulekit.ForNobody(verbPassTrap, (*game).passTrap),
		rulekit.ForNobody(verbSpringTrap, (*game).springTrap),
		rulekit.ForNobody(verbFightRoom, (*game).fightRoom),
		rulekit.ForNobody(verbSetMonstersLeft, (*game).setMonstersLeft),
		rulekit.ForNobody(verbFindRoomTreasure, (*game).findRoomTreasure),
		rulekit.ForNobody(verbRestock, (*game).restock),
		rulekit.ForNobody(verbEndAdventure, (*game).endAdventure),

		rulekit.ForNobody(verbPickWanderingTable, (*game).pickWanderingTable),
		rulekit.ForNobody(verbBringWanderers, (*game).bringWanderers),
		rulekit.ForNobody(verbSightMonsters, inMeeting((*game).sightMonsters)),
		rulekit.ForNobody(verbFightWanderers, inMeeting((*game).fightWanderers)),
		rulekit.ForNobody(verbEvade, inMeeting((*game).evade)),
		rulekit.ForNobody(verbRunOn, inMeeting((*game).runOn)),
		rulekit.ForNobody(verbDropBait, inMeeting((*game).dropBait)),
		rulekit.ForNobody(verbEndMeeting, inMeeting((*game).endMeeting)),

		rulekit.ForNobody(verbHire, (*game).hire),
		rulekit.ForOne(verbPayWages, (*game).payRetainer),
		rulekit.ForOne(verbChangeTerms, (*game).changeTerms),
		rulekit.ForOne(verbDismiss, (*game).dismiss),

		rulekit.ForNobody(verbTravel, (*game).travel),
		rulekit.ForNobody(verbCamp, (*game).camp),
		rulekit.ForNobody(verbRestOnJourney, (*game).restOnJourney),
		rulekit.ForNobody(verbArrive, (*game).arrive),
	}
}
