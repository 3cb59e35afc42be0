title: Who are the infiltrators?
which: "Level {level}, seed {seed}"
task: "You are {name}, and honest. Find the {count} infiltrators."
rules: Everyone holds two cards of their own team and one of the other. An honest player’s tiles are true, and an infiltrator’s may be either. Votes prove nothing.
inside: "{name} is in the cockpit, and so is honest."
row: "{name}’s cards. {first}. {middle}. {last}."
are:
  honest: {one: "{names} is honest", other: "{names} are honest"}
  infiltrator: {one: "{names} is an infiltrator", other: "{names} are infiltrators"}
one_of_two: "{first} or {second}"
one_of_three: "{first}, {second} or {third}"
# A step that can follow "If …, then" begins with a name.
step:
  given: "You are {name}, and honest, so your tiles are true."
  given_inside: "You are {name}, and honest, and {inside} was shown to be honest at the cockpit door, so the tiles of both are true."
  clash: "{trusted} and marked {card} {face}, so {liar}, who marked it the other way, is an infiltrator."
  pair: "{trusted} and marked two of {owner}’s cards {face}, so {found}."
  second: "{owner} with only one {face} card, which honest {finder} found, so {liar}, who marked a second, is an infiltrator."
  third: "{trusted} and marked two of {owner}’s cards {face}, and nobody holds three, so {liar}, who marked the third alike, is an infiltrator."
  all_infiltrators: "{names} are all the infiltrators that there are, so {found}."
  all_honest: "{names} are the whole honest crew, so {found}."
  group: "{owner}’s tiles need an infiltrator ({suspects})"
  groups:
    one: "{needs}, and only one is left to find, so {found}."
    other: "{needs}, and only {count} are left to find, so {found}."
  too_many:
    one: "{needs}, yet only one is left to find."
    other: "{needs}, yet only {count} are left to find."
  suppose: "Suppose that {supposed}."
  supposing: "If {supposed}, then {then}"
  refuted: "That cannot be, so {found}."
  answer: "So the infiltrators are {names}."
broken:
  clash: "{trusted}, yet they marked {card} both ways."
  pair: "{owner} with only one {face} card, yet {trusted} and marked two."
  triple: "{trusted}, yet they marked all three of {owner}’s cards {face}, and nobody holds three."
wrong: "By that answer, {why}"
level: "Level {level}"
number: "Level {level}, no. {number}"
daily: "Today, level {level}"
how: Press a player or a card to pencil a mark, and again to change it. Then accuse those you marked.
holds:
  honest: The honest hold
  infiltrator: Infiltrators hold
  truth: Only infiltrators place false tiles.
seat:
  you: "You: honest"
  inside: Shown honest
  supposed: "{team}?"
  unknown: Unknown
card:
  tiles: "Tiles: {tiles}"
  seen: "You saw {team}"
pencilled: "Pencilled {team}"
hint: Hint
give_up: Answer
proof: The proof
next_step: Next step
step_back: Step back
step_of: "Step {number} of {total}"
rub_out: Rub out
accuse: Accuse
mark_first: "Pencil exactly {count} players as infiltrators first."
change_first: Change a mark first.
not_them: That team cannot explain these tiles
right: You found them!
another: Next puzzle
shelf:
  about: A real position, seen from one honest seat. Logic alone leaves exactly one team.
  daily: Today’s puzzle
  day: "{day}, level {level}"
  open: Play
  solved: "{count} solved"
  spoken: "{about} {tally}"
  levels:
    "1": Follow the tiles that you can trust.
    "2": Count how many liars the clashes need.
    "3": Suppose something, and see it fail.
    "4": Three infiltrators, and a longer supposition.
    "5": A full plane, and the longest proofs.
