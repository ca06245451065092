"""Starting Python in the page. The page fills these blanks itself, so they take no format."""

PHRASES = {
    "downloading": "Loading Python… {percent}%",
    "starting": "Starting Python…",
    "waiting": "Your move is waiting its turn.",
    "retry": "Try again",
    "status": "Python did not load: the server answered {status} for {file}.",
    "cut": "Python did not load: the download of {file} was cut short.",
    "stalled": "Python did not load: the download of {file} stalled.",
    "page": "Python did not load: a web page came in place of {file}. The network may want you to sign in.",
    "damaged": "Python did not load: {file} arrived damaged.",
    "worker": "Python did not load: its worker could not be started.",
    "silent": "Python stopped answering.",
    "crashed": "Python stopped: {detail}",
    "copied": "Link copied.",
    "no_widget": "The link names a figure that is not on this page.",
    "file_too_big": "That file is larger than the limit of {limit} bytes.",
}
