pass: Pass to {name}.
look_away: Everyone else, look away.
open: I’m {name}. Show me
table: Back to the table
everyone: Everyone can look.
safe: The secrets are put away.
secrets: You will see your own secrets again, and the table will be told.
banner: Only {name} should look
lone_banner: For your eyes only
hide: Hide screen
