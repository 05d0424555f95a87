// JupyterLite's own front page would drop the query and the fragment on the way.
location.replace(`lab/index.html${location.search}${location.hash}`);
