from rltui.cli import main

main()
