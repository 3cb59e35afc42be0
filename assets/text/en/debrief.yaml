mark: REPLAY
close: Close the debrief
back: Step back
forward: Step forwards
play: Play on
pause: Pause
scrub: Position in the game
step: Step {step} of {steps}
at_start: This is the start of the game.
at_end: This is the end of the game.
start: The game is about to begin. Step through it, or drag the slider.
lies_ahead:
  one: One lie was told. A red burst marks it on the slider.
  other: "{count} lies were told. Red bursts mark them on the slider."
no_lies: Nobody lied in this game.
abandoned: The game was abandoned here.
previous_lie: Previous lie
next_lie: Next lie
no_previous_lie: No lie was told before this.
no_next_lie: No lie was told after this.
viewer: Whose eyes to watch through
viewer_note: Turn every secret face up, or see only what one player knew at the time.
all_secrets: All secrets
summary: Who lied?
summary_title: Who lied, and when
won: "{side}, won"
lies:
  one: 1 lie
  other: "{count} lies"
no_lie: No lies
truthful: "{name} told no lie."
go_to: Step {step}
name: "{name}"
