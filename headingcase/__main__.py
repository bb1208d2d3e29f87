from headingcase.cli import main

main()
