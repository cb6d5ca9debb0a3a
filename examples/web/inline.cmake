# Puts the bundled script and style into the page, so that it is one file.
file(READ ${out}/main.js script)
file(READ ${out}/style.css style)
configure_file(page/index.html ${out}/index.html @ONLY)
file(TOUCH ${out}/index.html)
