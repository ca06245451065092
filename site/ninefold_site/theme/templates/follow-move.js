// Goes on to a renamed lesson, with the rest of the address: a link to a game is in its fragment.

location.replace(document.links[0].href + location.search + location.hash);
