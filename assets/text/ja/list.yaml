comma: "、"
last: "{head}、{last}"
