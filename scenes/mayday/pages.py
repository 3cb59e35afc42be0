def pages(options, seats):
    return []
