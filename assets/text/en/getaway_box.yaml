# Apart from the game's other text, so that the title screen need not read all of that.
title: Money and a Car
logo_first: Money
logo_second: AND A CAR
minutes: 15–30 min
credit: Money and a Car (カネと車を用意しろ) was designed by オレラント and published by SMART500 Games in 2018.
progress: Turn {turn} of {turns}
