"""The front end for stories written in ink: from their text to a spec's declarations."""
