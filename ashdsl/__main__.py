from ashdsl.cli import main

main()
