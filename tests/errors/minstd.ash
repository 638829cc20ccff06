use "std:combat"
rng minstd
test zero { seed = 0 }                        # error[OUT_OF_RANGE]: from 1 to 2147483646  # fix: 1
test last { seed = 2147483646 }
study s { policy = random; seeds = 2147483646..2147483647 }  # error[OUT_OF_RANGE]: `rng minstd`  # fix: 2147483646
