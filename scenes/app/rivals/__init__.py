"""The ladder of rivals, the dossiers, and the ending of a game against a rival."""
