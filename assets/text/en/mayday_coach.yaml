# The analyst's reasons, for hints and reviews alike. "You" is the player who has the move.
face:
  honest: Honest
  infiltrator: Infiltrator
card:
  middle: "{owner}’s middle card"
  side: "{owner}’s card next to {neighbour}"
claim:
  forced: You are honest, so the tile must say what you saw.
  convicts: "An {other} tile here proves to the whole table that you are an infiltrator, and an {best} tile does not."
  exposes: "An {other} tile makes your real team the table’s likeliest guess, and an {best} tile keeps another team ahead."
  promotes: "An {best} tile leaves your team better placed in the race for captain than an {other} tile does."
  misleads: "An {best} tile does more than an {other} one to keep a wrong guess alive for you to hide behind."
  mixes: "An {best} tile gives away about as little as an {other} one, and mixing the two keeps you hard to read."
  hides: "An {best} tile leaves the table less sure of your real team than an {other} tile does."
  clashes: "An {other} tile cannot be true together with the tiles already on {owner}’s cards, which puts you among the few who must have lied. An {best} tile avoids that."
look:
  fresh: "Nobody has marked {card}, so it has the most to tell."
  check: "A second look at {card} tells the most, since it also tests the tile already there."
  cover: "An honest player would pick {card}, so picking it draws no suspicion."
  harmless: "A tile on {card} gives the crew less to go on, and it is the card that an honest player would pick."
  decider: "The tiles on two of {owner}’s cards point opposite ways, so the third decides the team: look at {card}."
  pair: "Two of {owner}’s cards are marked alike, so the third can tell little that is new. Test a tile instead: look at {card}."
  witness: "The tile on {card} comes from {looker}, who is in doubt, so checking it tests two players at once."
vote:
  proven_punch: "The tiles prove that {holder} is an infiltrator, who must be kept away from the cockpit."
  proven_protect: "The tiles prove that {holder} is honest, so nobody is a safer captain."
  close_protect: "It is a close call, but protecting {holder} leaves a slightly safer race for captain."
  close_punch: "It is a close call, but punching {holder} leaves a slightly safer race for captain."
  protect: "Punching {holder} hands the place to {rival}, who is more likely to be an infiltrator."
  punch: "{holder} is more likely to be an infiltrator than {rival}, who would get the place instead."
  yourself: "You know that you are honest, and you cannot know it of {holder}. A punch keeps the place open for you."
plot:
  swing_protect: "Your vote could carry {holder}, which brings your team closer to the captain’s seat."
  swing_punch: "Your vote could stop {holder}, which keeps a place open for your team."
  blend_protect: "An honest player in your seat would protect {holder}, so a punch would draw suspicion."
  blend_punch: "An honest player in your seat would punch {holder}, so protecting would draw suspicion."
  muddle_protect: "Protecting {holder} makes it harder for the table to work out who is on your team."
  muddle_punch: "Punching {holder} makes it harder for the table to work out who is on your team."
  let_go: "An honest player in your seat would punch {holder}, so protecting your partner ties the two of you together."
  idle_protect: "Your punch is unlikely to decide the ballot, and protecting {holder} hides whose side you are on."
  idle_punch: "Your vote is unlikely to decide the ballot, and punching {holder} hides whose side you are on."
ask:
  reveals: "Having {looker} look at {target} does the most to tell the possible teams apart."
  settled: "{played}’s team is clearer than {target}’s, so having {looker} look at {target} tells you more."
  unreliable: "A tile is worth only as much as whoever lays it. {looker} is more trusted than {played}, so have {looker} look at {target}."
admit:
  certain: "The tiles prove that {best} is honest, so nobody is safer to admit."
  proven: "The tiles prove that {played} is an infiltrator, while {best} can still be honest."
  safer: "One wrong admission loses the game, and more of the evidence points at {played} than at {best}."
  safest: "One wrong admission loses the game, and nobody outside is under less suspicion than {best}."
  keeps_looks: "Whoever goes in can no longer look or be looked at, and admitting {best} first keeps the most useful looks for later."
