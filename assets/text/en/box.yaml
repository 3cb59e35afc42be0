# Apart from each game's own text, so that the title screen need not read all of that.
getaway:
  title: Money and a Car
  logo_first: Money
  logo_second: AND A CAR
  minutes: 15–30 min
mayday:
  title: Mayday! Mayday!
  logo_first: Mayday!
  logo_second: MAYDAY!
  minutes: 25 min
