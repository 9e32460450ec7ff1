from gyri.cli.main import run

run()
