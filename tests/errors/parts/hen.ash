use "egg.ash"
