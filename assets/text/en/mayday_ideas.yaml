proof:
  title: Act on proof
  what: "Honest tiles are always true. When every team that fits the tiles has a player in it, that player is an infiltrator. When none has, that player is honest."
  how: "No speech outweighs that. The notebook lists the teams that still fit."
rival:
  title: A punch promotes someone
  what: "The places are always filled. Punch one candidate, and the place goes to another, sometimes with no vote at all."
  how: "Before you punch, look at who is waiting. Protect a doubtful player if the next in line is worse."
suspect:
  title: Punch without proof
  what: "Proof is rare, and waiting for it lets infiltrators through. Infiltrator tiles, a part in a clash and odd votes all add up."
  how: "If a more trusted candidate would get the place instead, punch."
own_place:
  title: Back yourself
  what: "There is one player whom you know to be honest: you."
  how: "When the place would otherwise be yours, punch even a candidate who looks good."
decider:
  title: Look at the decider
  what: "A player’s team is what two of their three cards say. With one card marked each way, the third decides."
  how: "Looking again at a marked card leaves that question open."
pair:
  title: Two alike? Test one
  what: "If two cards are truly alike, the third is the opposite, so looking at it tells little."
  how: "What is in doubt is the tiles. Look at a marked card, and you either confirm it or catch a liar."
witness:
  title: Check the weak witness
  what: "A second look at a card also tests whoever marked it first."
  how: "Check the tile of the player whom you trust least. A trusted player’s tile will most likely only be confirmed."
looker:
  title: Send someone you trust
  what: "From the cockpit you see no card yourself. You get only the looker’s word."
  how: "An infiltrator will lay whichever tile suits, so pick the most trusted looker who can still look."
open_question:
  title: Ask an open question
  what: "There is only one look before each admission. A look at someone who is all but cleared, or all but caught, changes nothing."
  how: "Spend it on a player who could be on either team."
safest:
  title: Admit the safest
  what: "One infiltrator in the cockpit loses the game, and there is no second chance."
  how: "Weigh every tile and vote, and admit whoever has least against them. The hard choices can wait for more looks."
clash:
  title: Keep out of clashes
  what: "Tiles that cannot all be true tell the table that one of those who laid them is an infiltrator."
  how: "Before you claim, read the tiles already on that row. No row has three cards alike, and no card has two faces."
blend:
  title: Vote like the crew
  what: "Every vote is public in the end, and the crew votes by the evidence. A vote against it stands out."
  how: "Ask what an honest player in your seat would do, and do that unless much is at stake."
let_go:
  title: Let a partner fall
  what: "Protecting a partner whom the table suspects seldom saves them, and it shows who else is on the team."
  how: "One trusted infiltrator is enough to win. Punch with the others, and be that one."
idle_vote:
  title: Don’t waste a telling vote
  what: "A vote that suits your team is a clue, even when it looks reasonable."
  how: "If the ballot will go the same way without you, vote against your own interest. It costs little, and muddles the count."
