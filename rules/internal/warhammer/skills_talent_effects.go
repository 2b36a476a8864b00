package warhammer

// talentEffect is what a talent does to one of the rules. Each is named for the
// built-in talent that has it.
type talentEffect string

// These change a number on the sheet, or the order of a fight.
const (
	talentCombatReflexes talentEffect = "reflexes"
	talentFastShot       talentEffect = "fast-shot"
	talentTrickRiding    talentEffect = "riding"
	talentHardy          talentEffect = "hardy"
	talentFleetFooted    talentEffect = "fleet"
	talentLuck           talentEffect = "luck"
	talentStrongMinded   talentEffect = "resolve"
	talentPureSoul       talentEffect = "pure-soul"
	talentStrongBack     talentEffect = "strong-back"
	talentSturdy         talentEffect = "sturdy"
	talentWealthy        talentEffect = "wealthy"
)

// These are for attack and defence.
const (
	talentMightyBlow     talentEffect = "blow"
	talentAccurateShot   talentEffect = "shot"
	talentRobust         talentEffect = "robust"
	talentAmbidextrous   talentEffect = "ambidextrous"
	talentBattleRage     talentEffect = "battle-rage"
	talentBeatBlade      talentEffect = "beat-blade"
	talentBerserkCharge  talentEffect = "berserk-charge"
	talentCombatMaster   talentEffect = "combat-master"
	talentDeadeyeShot    talentEffect = "deadeye-shot"
	talentDirtyFighting  talentEffect = "dirty-fighting"
	talentDualWielder    talentEffect = "dual-wielder"
	talentFuriousAssault talentEffect = "furious-assault"
	talentGunner         talentEffect = "gunner"
	talentRapidReload    talentEffect = "rapid-reload"
	talentReactionStrike talentEffect = "reaction-strike"
	talentRelentless     talentEffect = "relentless"
	talentResolute       talentEffect = "resolute"
	talentReversal       talentEffect = "reversal"
	talentRiposte        talentEffect = "riposte"
	talentSharpshooter   talentEffect = "sharpshooter"
	talentShieldsman     talentEffect = "shieldsman"
	talentSlayer         talentEffect = "slayer"
	talentSniper         talentEffect = "sniper"
	talentStrikeToInjure talentEffect = "strike-to-injure"
	talentStrikeToStun   talentEffect = "strike-to-stun"
	talentSureShot       talentEffect = "sure-shot"
)

// These are for movement, injury and the mind.
const (
	talentCatfall        talentEffect = "catfall"
	talentFlee           talentEffect = "flee"
	talentSprinter       talentEffect = "sprinter"
	talentStrongLegs     talentEffect = "strong-legs"
	talentFieldDressing  talentEffect = "field-dressing"
	talentImplacable     talentEffect = "implacable"
	talentIronJaw        talentEffect = "iron-jaw"
	talentSurgery        talentEffect = "surgery"
	talentFearless       talentEffect = "fearless"
	talentFrenzy         talentEffect = "frenzy"
	talentFrightening    talentEffect = "frightening"
	talentHatred         talentEffect = "hatred"
	talentStoutHearted   talentEffect = "stout-hearted"
	talentUnshakable     talentEffect = "unshakable"
	talentFlagellant     talentEffect = "flagellant"
	talentResistChaos    talentEffect = "resist-chaos"
	talentResistDisease  talentEffect = "resist-disease"
	talentResistMutation talentEffect = "resist-mutation"
	talentResistPoison   talentEffect = "resist-poison"
)

// These are for magic and faith.
const (
	talentAethyricAttunement talentEffect = "aethyric-attunement"
	talentArcaneMagic        talentEffect = "arcane-magic"
	talentBless              talentEffect = "bless"
	talentChaosMagic         talentEffect = "chaos-magic"
	talentHolyHatred         talentEffect = "holy-hatred"
	talentInstinctiveDiction talentEffect = "instinctive-diction"
	talentInvoke             talentEffect = "invoke"
	talentMagicResistance    talentEffect = "magic-resistance"
	talentPettyMagic         talentEffect = "petty-magic"
	talentSecondSight        talentEffect = "second-sight"
	talentWarWizard          talentEffect = "war-wizard"
)

// talentEffects are those that the GM can give to a talent.
var talentEffects = []talentEffect{
	talentCombatReflexes, talentFastShot, talentTrickRiding, talentHardy, talentFleetFooted, talentLuck,
	talentStrongMinded, talentPureSoul, talentStrongBack, talentSturdy, talentWealthy,

	talentMightyBlow, talentAccurateShot, talentRobust, talentAmbidextrous, talentBattleRage, talentBeatBlade,
	talentBerserkCharge, talentCombatMaster, talentDeadeyeShot, talentDirtyFighting, talentDualWielder,
	talentFuriousAssault, talentGunner, talentRapidReload, talentReactionStrike, talentRelentless, talentResolute,
	talentReversal, talentRiposte, talentSharpshooter, talentShieldsman, talentSlayer, talentSniper,
	talentStrikeToInjure, talentStrikeToStun, talentSureShot,

	talentCatfall, talentFlee, talentSprinter, talentStrongLegs, talentFieldDressing, talentImplacable, talentIronJaw,
	talentSurgery, talentFearless, talentFrenzy, talentFrightening, talentHatred, talentStoutHearted, talentUnshakable,
	talentFlagellant, talentResistChaos, talentResistDisease, talentResistMutation, talentResistPoison,

	talentAethyricAttunement, talentArcaneMagic, talentBless, talentChaosMagic, talentHolyHatred,
	talentInstinctiveDiction, talentInvoke, talentMagicResistance, talentPettyMagic, talentSecondSight, talentWarWizard,
}
