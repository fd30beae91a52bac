"""The browser as a host. This runs in Pyodide, under the name `tornos_web`."""
