night: A series of flights, each with a fresh deal. Everyone on the winning side scores a win.
punched:
  title: The most wrongly punched
  reason: For the most punches taken while honest
  story: "Was honest all along, and punched by {votes} of {voters} voters."
  tally: {one: "1 punch in all", other: "{count} punches in all"}
open_door:
  title: The warmest welcome
  reason: For showing an infiltrator into the cockpit
  story: "Opened the door to {name}, an infiltrator."
safe_hands:
  title: The safest hands
  reason: For the most right choices at the cockpit door
  story: "Opened the door to {name}, who was honest."
  tally: {one: "1 right choice", other: "{count} right choices"}
disguise:
  title: The best disguise
  reason: For the infiltrator who was trusted furthest
  voted: "Was an infiltrator, and still won the vote for {status}."
  let_in: "Was an infiltrator, and {name} opened the cockpit door."
read:
  title: The sharpest read
  reason: For seeing through an infiltrator when others did not
  story:
    one: "Punched the infiltrator {name}, whom an honest player protected."
    other: "Punched the infiltrator {name}, whom {count} honest players protected."
lie:
  title: The boldest lie
  reason: For the false tile that went furthest
votes: "{votes} of {voters}"
saw: Saw
said: Said
voted: Voted
let_in: Let in
