from ringkas_desktop.app import main

if __name__ == "__main__":
    raise SystemExit(main())
