<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for other in editions %}
{% for lesson in other.order if not lesson.page.borrowed_from %}
<url><loc>{{ absolute(lesson.page.route) }}</loc></url>
{% endfor %}
{% endfor %}
</urlset>
