to_count_as: count {thing} as {relation}
to_count_as_not: not count {thing} as {relation}
counted_as: OK, I'll count {thing} as {relation}, and other things that stand like that.
counted_as_not: OK, I won't count {thing} as {relation}, or other things that stand like that.
not_judgeable: I can learn from one relation between two things, as in "the cup counts as next to the plate".
