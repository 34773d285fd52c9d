"""Pages and redirects."""

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect

from .requests import Request


def page(
    request: Request, name: str, view: object = None, *, status: int = 200, **more: object
) -> HttpResponse:
    """The template game/NAME.html, which has the presenter's value as `view`.

    A `section` names the navigation's link that leads here, and a `preview` is what a chat shows.
    """
    context = {"view": view, "section": name, **more}
    # A new CSRF token would make a form's answer vary by cookie, and so lose it for Back.
    if token := request.POST.get("csrfmiddlewaretoken"):
        context["csrf_token"] = token
    return render(request, f"game/{name}.html", context, status=status)


def go(request: Request, address: str, notice: str = "") -> HttpResponse:
    """Redirect. The next page shows the notice."""
    if notice:
        messages.success(request, notice)
    if request.htmx and request.method == "POST":
        return HttpResponseClientRedirect(address)
    return HttpResponseRedirect(address)
