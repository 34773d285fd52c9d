from golfsite.command import main

main()
