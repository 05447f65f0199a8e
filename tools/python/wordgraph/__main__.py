"""python -m wordgraph, for where pip's commands are not on PATH."""
from wordgraph_command import main

if __name__ == "__main__":
    main()
