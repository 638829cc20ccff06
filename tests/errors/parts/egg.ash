use "hen.ash"  # error[USE_CYCLE]: parts/hen.ash → parts/egg.ash → parts/hen.ash  # fix: … =>
