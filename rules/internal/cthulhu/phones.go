package cthulhu

// playersChoices are the labels of the choices that players may make on their phones.
var playersChoices = []string{
	"cthulhu.defence-choice",
	"cthulhu.counter-choice",
	"cthulhu.critical-choice",
	"cthulhu.special-choice",
	"cthulhu.hold-choice",
	"cthulhu.disarm-choice",
	"cthulhu.bullets-at",
	"cthulhu.next-target",
	"cthulhu.mode.tackle",
	"cthulhu.mode.suplex",
	"cthulhu.points.aim-where",
	"cthulhu.points.burst-length",
	"cthulhu.points.sheathe-now",
	"cthulhu.points.which-way",
	"cthulhu.magic.how-many",
	"cthulhu.magic.how-many-mp",
	"cthulhu.tome.how",
}
