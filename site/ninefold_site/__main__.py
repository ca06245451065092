from ninefold_site.cli import main

main()
