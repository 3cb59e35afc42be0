"""What bots say: `speaker` chooses a remark from `reasons` and `defence`, and `lines` words it."""
