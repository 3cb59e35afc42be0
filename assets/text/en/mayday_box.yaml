# Apart from the game's other text, so that the title screen need not read all of that.
title: Mayday! Mayday!
logo_first: Mayday!
logo_second: MAYDAY!
minutes: 25 min
credit: Mayday! Mayday! was designed by Corné van Moorsel and published by Cwali in 2013.
