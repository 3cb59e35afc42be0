# The negotiator's pitch and the criminal's reply. A pitch says which of the two cards are safe.
pitch_title: Pitch
reply_title: Reply
invitation: "{name}\ncould say:"
button:
  both: "Both\nare safe"
  safety: "Only SAFETY\nis safe"
  trap: "Only TRAP\nis safe"
  none: "Neither\nis safe"
label:
  both: Both are safe
  safety: Only SAFETY is safe
  trap: Only TRAP is safe
  none: Neither is safe
hint:
  ready: It is said with your offer, and need not be true. Press it again to say nothing.
  pitch: Say it to the table. It need not be true.
  reply: Say it to the table. It binds you to nothing.
claim:
  pitch:
    both: Both are safe. Help yourself.
    safety: Only SAFETY is safe. Leave TRAP alone.
    trap: I swapped them. Only TRAP is safe.
    none: Neither is safe. Hands off.
  gush:
    both: Both are safe! Really! Honest! I checked!
    safety: Only SAFETY is safe! Really! Honest! Truly!
    trap: Only TRAP is safe! Funny, no? But honest!
    none: Neither is safe! Really! Honest! I mean it!
noise:
  growl: Grrr. Go on, then. I dare you.
  hum: Hm-hm-hmm, la-di-da…
reply:
  trust: I believe you.
  doubt: You're bluffing.
  scorn: Is that all?
"true": "True: it was {safety} and {trap}."
"false": "False: it was {safety} and {trap}."
lie: "“{claim}” was false: it was {safety} and {trap}."
