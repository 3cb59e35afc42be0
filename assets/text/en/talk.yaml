# Talk that is the same in every mouth. A bot's own sentences are in talk_voices.yaml.
# {target} is the player spoken of, and {about} a second player.
accuse:
  plain: "I think {target} is an infiltrator."
  disputes_me: "{target} and I marked the same card differently. I know what I saw."
vouch:
  plain: "I trust {target}."
  confirmed: "{target}'s tile matches {about}'s on the same card. I believe them both."
  backed_crew: "{target} protected {about}, who turned out to be honest. I like that."
self:
  plain: "I'm honest. You can trust me."
  thanks: "Thanks. {plea}"
ask:
  suspect: "{about}, whom do you suspect?"
  vote: "{about}, why that vote?"
  seen: "{about}, what did you see?"
# What changed a bot's mind. Each is the {cause} of a `turned` line.
cause:
  turned_by_look: "the card I saw"
  turned_by_tile: "{about}'s tile"
  turned_by_votes: "those votes"
  turned_by_entry: "{about}'s entry"
  turned_by_talk: "what {about} said"
  turned_by_field: "a look at who's left"
# What a bot does when it has said all that it could.
gesture:
  accuse: "(points at {target})"
  vouch: "(nods towards {target})"
  trial: "(shows two open hands)"
  accused: "(a firm shake of the head)"
  thanks: "(a grateful nod)"
  taps: "(taps the {face} tile on {about}'s card)"
  shrug: "(shrugs)"
log:
  asked: "{name} asked {target} a question."
  told: "{name} spoke."
