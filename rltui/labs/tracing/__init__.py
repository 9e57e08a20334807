"""Following the code of `rltui.rl` line by line as it runs, for the code page to replay."""
