"""One record for each style: which case does a word take, in its role and its place?"""
