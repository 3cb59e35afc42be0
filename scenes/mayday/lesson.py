def first_flight(you):
    raise NotImplementedError
