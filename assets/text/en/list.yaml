comma: ", "
last: "{head} and {last}"
