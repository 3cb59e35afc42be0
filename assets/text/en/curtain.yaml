pass: Pass to {name}.
look_away: Everyone else, look away.
open: I’m {name}. Open the curtain
table: Back to the table
everyone: Everyone can look.
safe: The secrets are put away.
onward: Straight to {name}
just_now: JUST NOW
secrets: You will see your own secrets again.
banner: Only {name} should look
lone_banner: For your eyes only
hide: Hide screen
