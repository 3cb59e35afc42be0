# Apart from the game's other text, so that the title screen need not read all of that.
title: Mayday! Mayday!
logo_first: Mayday!
logo_second: MAYDAY!
minutes: 25 min
credit: Mayday! Mayday! was designed by Corné van Moorsel and published by Cwali in 2013.
progress:
  neighbours: Looking at neighbours
  doubt: Voting on Benefit of the Doubt
  reliable: Voting on who is Reliable
  captain: Choosing the captain
  cockpit: "{inside} of {places} in the cockpit"
