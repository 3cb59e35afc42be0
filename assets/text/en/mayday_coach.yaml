# The analyst's reasons, for hints and reviews alike. "You" is the player who has the move. Percentages are estimates.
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
  hides: "An {best} tile leaves the table about {low}% sure of your real team, where an {other} tile makes it {high}%."
  promotes: "An {best} tile leaves your team better placed in the race for captain than an {other} tile does."
  misleads: "An {best} tile does more than an {other} one to keep a wrong guess alive for you to hide behind."
  mixes: "An {best} tile gives away about as little as an {other} one, and mixing the two keeps you hard to read."
look:
  fresh: "Nobody has marked {card}, so it has the most to tell."
  check: "A second look at {card} tells the most, since it also tests the tile already there."
  cover: "An honest player would pick {card}, so picking it draws no suspicion."
  harmless: "A tile on {card} gives the crew less to go on, and it is the card that an honest player would pick."
vote:
  proven_punch: "The tiles prove that {holder} is an infiltrator, who must be kept away from the cockpit."
  proven_protect: "The tiles prove that {holder} is honest, so nobody is a safer captain."
  protect: "{holder} is about {chance}% likely to be honest, and {rival}, who would get the place instead, only {rival_chance}%."
  punch: "{holder} is only about {chance}% likely to be honest, and {rival}, who would get the place instead, {rival_chance}%."
  yourself: "You know that you are honest, while {holder} is only about {chance}% likely to be, and a punch keeps the place open for you."
  close_protect: "It is a close call, but protecting {holder} leaves a slightly safer race for captain."
  close_punch: "It is a close call, but punching {holder} leaves a slightly safer race for captain."
plot:
  swing_protect: "Your vote could carry {holder}, which brings your team closer to the captain’s seat."
  swing_punch: "Your vote could stop {holder}, which keeps a place open for your team."
  blend_protect: "An honest player in your seat would protect {holder}, so a punch would draw suspicion."
  blend_punch: "An honest player in your seat would punch {holder}, so protecting would draw suspicion."
  muddle_protect: "Protecting {holder} makes it harder for the table to work out who is on your team."
  muddle_punch: "Punching {holder} makes it harder for the table to work out who is on your team."
ask:
  reveals: "Having {looker} look at {target} does the most to tell the possible teams apart."
  settled: "{played}’s team is already certain, so having {looker} look at {target} tells you more."
  unreliable: "{played} is only about {chance}% likely to be honest, so having {looker} look at {target} tells you more."
admit:
  proven: "The tiles prove that {played} is an infiltrator, while {best} is about {chance}% likely to be honest."
  proven_both: "The tiles prove that {played} is an infiltrator, and that {best} is honest."
  certain: "The tiles prove that {best} is honest, so nobody is safer to admit."
  safer: "{best} is about {chance}% likely to be honest, and {played} only {played_chance}%."
  safest: "Nobody outside is safer than {best}, who is about {chance}% likely to be honest."
  keeps_looks: "{best} is about {chance}% likely to be honest, and admitting {best} first keeps the most useful looks for later."
