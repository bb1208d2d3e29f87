"""Words to verdicts. Pure functions and tables: no files and no markup."""
