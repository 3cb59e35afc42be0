"""What bots say: `speaker` chooses a remark from `reasons`, `defence` and `answers`, and `lines` words it."""
