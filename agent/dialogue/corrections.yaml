# The phrases that open a correction, any number of them in a row.
["no", nope, nah, sorry, oops, oh no, oh sorry, oh wait, wait, actually, rather, wrong, wrong one, that is wrong, that is the wrong one,
 not that, not that one, not this one, not there, i mean, i meant, i said, i wanted, i asked for, make that, make it]
