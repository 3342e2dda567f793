"""The session: the profile, statistics, drills and the Tour. Only this changes what is saved."""
