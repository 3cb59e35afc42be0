"""Who are the infiltrators? Real positions in which logic alone leaves one team."""
